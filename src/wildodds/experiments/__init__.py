"""What a question is, its runs and their files."""
