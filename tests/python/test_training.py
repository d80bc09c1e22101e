import os
import sys

import pytest
import torch

import parlor
from conftest import ROOT, play, run
from parlor import _core

sys.path.append(str(ROOT))
from training import carcassonne, networks, tables  # noqa: E402
from training.mahjong import values  # noqa: E402


def shipped(name):
    return (ROOT / f"src/games/{name}/bot/weights/{name}.safetensors").read_bytes()


def train(name, folder, *flags, status=0):
    return run(sys.executable, "-B", "-m", f"training.{name}", "--folder", folder, "--threads", 1,
               "--output", folder / "new.safetensors", *flags, status=status, cwd=ROOT,
               env=os.environ | {"OMP_NUM_THREADS": "1"})


def test_the_shipped_weights_are_small_and_survive_being_read_and_written(name):
    assert len(shipped(name)) < 5_000_000
    assert networks.to_file(name, networks.from_file(name, shipped(name))) == shipped(name)


def test_weights_for_another_game_or_damaged_ones_are_refused(tmp_path):
    with pytest.raises(parlor.Refusal, match="other features"):
        _core.Trainee("trid", shipped("mahjong"))
    with pytest.raises(parlor.Refusal, match="games of trid"):
        _core.Trainee("trid", shipped("trid")).self_play([parlor.Game("mahjong")], 1)
    (tmp_path / "cut").write_bytes(shipped("trid")[:5000])
    assert "not a file of weights" in train("trid", tmp_path, "--start", tmp_path / "cut",
                                            status=1).stderr


def test_lambda_returns_stay_within_their_episodes():
    returns = tables.lambda_returns(torch.tensor([2, 1, 0, 1, 0]), torch.tensor([1., 2, 4, 8, 16]),
                                    torch.full((5,), 0.5))
    assert returns.tolist() == [3, 4, 4, 16, 16]


def test_pytorch_and_the_engine_evaluate_carcassonne_alike():
    trainee = _core.Trainee("carcassonne", shipped("carcassonne"))
    for seats in (2, 5):
        game = parlor.Game("carcassonne", seats, {"inns": True, "abbot": True}, seed=seats)
        data = tables.collect(lambda games: trainee.self_play(games, 1), [game], {})
        positions = carcassonne.Positions(networks.from_file("carcassonne", shipped("carcassonne")),
                                          data)
        to_come, _ = positions.points_to_come(torch.arange(len(data["turns"])))
        by_pytorch = data["projected"][:, :seats] + 10 * to_come.reshape(-1, seats)
        assert len(by_pytorch) > 50
        assert torch.allclose(by_pytorch, data["evaluation"][:, :seats], atol=0.01)


def test_the_targets_of_mahjong_are_chances_that_end_in_the_real_outcome():
    trainee = _core.Trainee("mahjong", shipped("mahjong"))
    data = tables.collect(lambda games: trainee.self_play(games, 2),
                          [parlor.Game("mahjong", seats, seed=1) for seats in (3, 4)], {})
    targets, known = values.targets_of(networks.from_file("mahjong", shipped("mahjong"))["outcome"],
                                       data, 0.7)
    assert torch.allclose(targets[:, :-1].sum(1), torch.tensor(1.0), atol=1e-4)
    last = data["steps"][:, 0] == 0
    assert (targets[last, :-1].argmax(1) == data["steps"][last, 1]).all()
    assert 0 < (~known).sum() < last.sum() / 4


@pytest.mark.parametrize("name, flags", [("trid", ["--games", 6, "--nodes", 100]),
                                         ("carcassonne", ["--games", 6])])
def test_a_run_that_is_stopped_and_resumed_gives_the_same_weights(name, flags, tmp_path):
    train(name, tmp_path, "--rounds", 2, *flags)
    whole = (tmp_path / "new.safetensors").read_bytes()
    assert next(tmp_path.glob("*/round0.safetensors")).read_bytes() != whole
    for path in [*tmp_path.glob("*/round1.*"), tmp_path / "new.safetensors"]:
        path.unlink()
    resumed = train(name, tmp_path, "--rounds", 2, *flags).stdout
    assert "round0" not in resumed and "round1" in resumed
    assert (tmp_path / "new.safetensors").read_bytes() == whole


def test_mahjong_is_trained_from_logs_until_it_wins_hands(tmp_path):
    (tmp_path / "logs").mkdir()
    for number in range(5):
        game = play(parlor.Game("mahjong", seed=number), bot="strong")
        (tmp_path / f"logs/{number}.txt").write_text(game.record())
    train("mahjong", tmp_path, tmp_path / "logs", "--rounds", 3, "--plain-rounds", 2, "--games", 2)
    trainee = _core.Trainee("mahjong", (tmp_path / "new.safetensors").read_bytes())
    steps = trainee.self_play([parlor.Game("mahjong", seed=9)], 1)["steps"]
    assert (steps[:, 1] < values.DEALS_IN.start).any()
    assert "not a folder of logs" in train("mahjong", tmp_path, tmp_path / "none", status=1).stderr
