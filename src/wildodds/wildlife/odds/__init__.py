"""Wild Life's exact answers, questions, plots and columns."""
