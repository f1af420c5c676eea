"""Pictures of distributions, samples and estimates."""
