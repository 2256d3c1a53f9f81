"""Converting an ONNX graph's activation quantizers between INT8 and UINT8."""

import copy
from collections.abc import Iterator

import numpy as np
import onnx
from onnx import TensorProto, numpy_helper


def _iter_quantizer_parameters(
    graph: onnx.ModelProto, data_type: int
) -> Iterator[tuple[TensorProto, TensorProto]]:
    """Yield the scale and zero point of each ``data_type`` quantizer, for in-place edits."""
    del graph.graph.value_info[:]  # It declares the types that are about to change.
    tensors = {tensor.name: tensor for tensor in graph.graph.initializer}
    for node in graph.graph.node:
        if node.op_type == "QuantizeLinear" and tensors[node.input[2]].data_type == data_type:
            yield tensors[node.input[1]], tensors[node.input[2]]


def _set_tensor_values(tensor: TensorProto, values: np.ndarray) -> None:
    tensor.CopyFrom(numpy_helper.from_array(np.asarray(values), tensor.name))


def convert_to_signed(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Rescale symmetric UINT8 [0, 255] to INT8 [0, 127] over one range, as TensorRT requires."""
    graph = copy.deepcopy(graph)
    for scale, zero_point in _iter_quantizer_parameters(graph, TensorProto.UINT8):
        _set_tensor_values(scale, numpy_helper.to_array(scale) * np.float32(255 / 127))
        _set_tensor_values(zero_point, np.zeros(zero_point.dims, np.int8))
    return graph


def convert_to_unsigned(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Shift INT8 by 128 to the equivalent UINT8, since OpenVINO miscomputes a signed Concat."""
    graph = copy.deepcopy(graph)
    for _, zero_point in _iter_quantizer_parameters(graph, TensorProto.INT8):
        _set_tensor_values(
            zero_point, (numpy_helper.to_array(zero_point).astype(int) + 128).astype(np.uint8)
        )
    return graph
