"""Homework without a server: hand-ins, rosters, grading a class, and the teacher's last word."""
