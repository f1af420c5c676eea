"""Animal Upon Animal's exact answers, questions, plots and columns."""
