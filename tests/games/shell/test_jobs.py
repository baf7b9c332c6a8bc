from games.shell.jobs import Jobs

PAST, NEVER = 0, float("inf")


def steps(log, name, count):
    for _ in range(count):
        log.append(name)
        yield


def test_jobs_take_turns_and_get_on_even_with_no_time_to_spare():
    jobs, log = Jobs(), []
    jobs.start(steps(log, "long", 3))
    jobs.start(steps(log, "short", 1))
    for _ in range(4):
        jobs.run_until(PAST)
    assert log == ["short", "long", "long"]


def test_urgent_jobs_go_first_and_in_order_and_a_cancelled_one_never_runs():
    jobs, log = Jobs(), []
    jobs.start(steps(log, "spare", 1))
    jobs.start(steps(log, "first", 2), urgent=True)
    jobs.start(steps(log, "cancelled", 2), urgent=True).cancel()
    jobs.start(steps(log, "second", 1), urgent=True)
    jobs.run_until(NEVER)
    assert log == ["first", "first", "second", "spare"]
