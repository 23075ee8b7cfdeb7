"""What outlives a power cut: one SQLite file and its second copy. docs/storage.md describes both."""
