"""Networks, built from interchangeable components."""
