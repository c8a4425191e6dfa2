from bot.tables.stopwatch import Stopwatch


def test_it_counts_only_the_time_for_which_it_runs():
    watch = Stopwatch().start(10).start(12).stop(15).stop(18)
    assert (watch.elapsed(99), watch.reaches(60)) == (5, None)
    assert (watch.start(100).elapsed(101), watch.start(100).reaches(60)) == (6, 155)


def test_winding_it_back_never_adds_time_or_starts_it():
    running = Stopwatch().start(0)
    assert [running.wind_back(most, 10).reaches(60) for most in (4, 10, 30)] == [66, 60, 60]
    assert running.stop(10).wind_back(4, 20) == Stopwatch(4)
