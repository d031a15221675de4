"""The names of the topics that several services have read again."""

CLUB = "club"
HOMEWORK = "homework"
TOURNAMENT = "tournament"
STUDY = "study"
