"""Turns published weights into int8 ONNX graphs; imported only while a model is being prepared."""
