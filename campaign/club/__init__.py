"""What all games share: the journal, the club and its league."""
