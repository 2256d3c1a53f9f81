"""Reading and writing files: atomic writes, locks, CSV and Norpix video."""
