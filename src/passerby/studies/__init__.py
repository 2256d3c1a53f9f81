"""Tables, plots and reports from finished runs."""
