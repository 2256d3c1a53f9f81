"""Exporting a trained model to ONNX or OpenVINO, and verifying the export against it."""
