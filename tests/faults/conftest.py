import pytest

from tests.faults.rig import set_up_rig


@pytest.fixture
async def rig():
    async with set_up_rig() as rig:
        yield rig


@pytest.fixture
async def hooked():
    """The same, by webhook."""
    async with set_up_rig(webhook=True) as rig:
        yield rig
