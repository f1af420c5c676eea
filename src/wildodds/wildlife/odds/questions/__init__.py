"""The lab's questions about Wild Life."""
