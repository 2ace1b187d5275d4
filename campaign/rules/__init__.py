"""The games' rules, as plain functions of state and answers.

Each game is a package. The modules beside them are what all games are written with:

- Procedures: `interview` runs one, asking `questions` and recording `effects` on a `campaign`.
- Data: `catalogue` loads it under house rules, and `amendable` says which those can be.
- Lists: `written` is one as typed, `names` matches its words and `problems` judges it.
- The way in: `game` is all that the club sees of a game, and `army` extends it for armies.
"""
