import pytest

from wildodds.core.slices import Job


def test_work_that_an_interrupt_cut_off_begins_afresh_and_is_not_taken_for_done():
    done, interrupts = [], [KeyboardInterrupt]

    def counting():
        while len(done) < 3:
            yield
            if done and interrupts:
                raise interrupts.pop()
            done.append(len(done))

    job = Job(counting)
    with pytest.raises(KeyboardInterrupt):
        job.work(60)
    assert (job.work(0), done) == (False, [0])
    assert (job.work(60), done) == (True, [0, 1, 2])


@pytest.mark.parametrize("seconds", [-1, "1", None, True, float("nan")])
def test_a_slice_is_a_number_of_seconds(seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        Job(lambda: iter(())).work(seconds)
