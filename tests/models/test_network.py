from dataclasses import astuple

import pytest
import torch

from passerby.models.summary import summarize_network

from helpers import PAPER_MODELS, build_network, parse_json_output, run_cli

# Parameters unfused and fused, and GFLOPs, for one class and for eighty.
EXPECTED_COUNTS = {
    "yolov5s": ((7_022_326, 7_012_822, 15.75), (7_235_389, 7_225_885, 16.43)),
    "yolov5_ms": ((5_264_486, 5_156_942, 11.23), (5_477_549, 5_370_005, None)),
    "yolov5s_spd": ((8_558_326, 8_548_822, 33.06), (8_771_389, 8_761_885, 33.74)),
    "yolov3_tiny": ((8_669_876, 8_666_692, 12.88), (8_852_366, 8_849_182, 13.17)),
    "yolov3": ((61_523_734, 61_497_430, 154.53), (61_949_149, 61_922_845, 155.89)),
    "yolov7": ((37_196_556, 36_481_772, 103.15), (37_622_682, 36_907_898, 104.51)),
    "yolov8s": ((11_135_987, 11_125_971, 28.43), (11_166_560, 11_156_544, 28.60)),
}


@pytest.mark.parametrize("name", PAPER_MODELS)
def test_parameter_and_flop_counts_match_the_published_values(name):
    for classes, (unfused, fused, gflops) in zip((1, 80), EXPECTED_COUNTS[name], strict=True):
        summary = parse_json_output(run_cli("summary", name, "--classes", classes, "--json"))
        assert (summary["parameters"], summary["parameters_fused"]) == (unfused, fused)
        assert summary["size_mb"] == 2 * unfused / 1e6
        assert gflops is None or summary["gflops"] == pytest.approx(gflops, abs=0.01)


def test_one_override_gives_the_spd_order_of_the_paper():
    summary = summarize_network(build_network("+experiment=yolov5s_spd", "backbone.down=spd_first"))
    assert astuple(summary)[:2] == (13_934_326, 13_924_822)


def test_anchor_decoding():
    head = build_network().head
    raw_outputs = [torch.zeros(1, 18, 64 // stride, 96 // stride) for stride in (8, 16, 32)]
    raw_outputs[1][0, 6:11, 2, 5] = torch.tensor([0.75, 0.25, 0.5, 0.75, 0.9]).logit()
    boxes, scores = head.decode(raw_outputs)
    best_index = scores[0, :, 0].argmax()
    x, y, width, height = (1.5 - 0.5 + 5) * 16, (0.5 - 0.5 + 2) * 16, 62, 1.5**2 * 45
    expected = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    assert boxes[0, best_index].tolist() == pytest.approx(expected)
    assert scores[0, best_index, 0] == pytest.approx(0.9)
