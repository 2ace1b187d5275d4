"""Shadow War: Armageddon.

`team` is the state and `effects` change it. `building`, `battle` and `adjusting` hold the
procedures, and `game` is the way in.
"""
