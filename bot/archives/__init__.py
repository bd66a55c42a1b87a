"""Mail in, threads out."""
