import socket

import aiohttp


async def test_the_demo_needs_no_token_and_leaves_the_real_set_up_alone(launch, telegram, port, tmp_path):
    (tmp_path / ".env").write_text(f"REDIS_URL=unix://{tmp_path}/gone\nPORT=not a number\n")
    demo = await launch("demo", "--port", str(port), TELEGRAM_BOT_TOKEN="")
    url = f"http://127.0.0.1:{port}"
    await demo.until(lambda: url in demo.output)
    async with aiohttp.request("GET", url) as page:
        assert (page.status, page.content_type) == (200, "text/html")
    assert await demo.stop() == 0
    assert telegram.calls == telegram.refused == []
    assert not (tmp_path / "data").exists()


async def test_a_busy_port_ends_in_one_line(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        demo = await launch("demo", "--port", str(taken.getsockname()[1]))
        assert "--port" in await demo.complaint()
