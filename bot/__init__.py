"""hpcmedic: diagnoses compute-cluster errors from a curated knowledge base."""
