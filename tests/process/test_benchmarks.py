from benchmarks import throughput


async def test_the_throughput_benchmark_reaches_both_bots(tmp_path, monkeypatch):
    """It checks by itself that no roll is refused and that each is stored. Nothing is timed."""
    monkeypatch.chdir(tmp_path)
    figures = await throughput.measure(users=10, rolls=8, rounds=1)
    assert len(figures) == 4
    assert list(tmp_path.iterdir()) == []
