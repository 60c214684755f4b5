"""The HTTP side: /bot{token}/{method} and /file/bot{token}/{path}, with latency and injected faults."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from email.utils import formatdate
from functools import partial

from aiohttp import web

from tgbot.playground.botapi.calls import ApiError, Call, Fault, Json, Refusal
from tgbot.playground.botapi.methods import METHODS, get_updates
from tgbot.playground.botapi.params import read_params
from tgbot.playground.botapi.world import Telegram

HOST = "127.0.0.1"
NO_FAULT = Fault()
DOWNLOAD = "download"  # stands for a method's name in `calls`, `refused` and `fault`


@contextlib.asynccontextmanager
async def serve(
    telegram: Telegram, port: int = 0, *, also: Iterable[web.AbstractRouteDef] = ()
) -> AsyncIterator[str]:
    """Listen on loopback and yield the root URL. The same `telegram` can be served again later."""
    app, answer = web.Application(), partial(_answer, telegram)
    app.router.add_post("/bot{token}/{method}", answer)
    app.router.add_get("/file/bot{token}/{file_path:.+}", answer)
    app.add_routes(also)
    # No access log, since every path holds the token; no waiting for parked polls on the way out.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
        telegram.webhook.resume()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
        await telegram.webhook.close()


async def _answer(telegram: Telegram, request: web.Request) -> web.Response:
    reply = await _reply(telegram, request)
    await telegram.travel()
    if not isinstance(reply, web.Response):
        reply = web.json_response(reply, status=reply.get("error_code", 200))
    reply.headers["Date"] = formatdate(telegram.clock.now(), usegmt=True)
    return reply


async def _reply(telegram: Telegram, request: web.Request) -> Json | web.Response:
    method = request.match_info.get("method", DOWNLOAD)
    try:
        if request.match_info["token"] != telegram.token or telegram.revoked:
            raise ApiError(401)
        path = request.match_info.get("file_path")
        params = {"file_path": path} if path else await read_params(request)
    except ApiError as error:
        return _refuse(telegram, method, {}, error)
    except ConnectionError:  # the bot died halfway through its request
        return ApiError(400).to_json()

    await telegram.travel()
    if telegram.keep_history:
        telegram.calls.append(Call(method, params, telegram.clock.now()))
    fault = (telegram.fault(method, params) if telegram.fault else None) or NO_FAULT
    if fault.delay:
        await asyncio.sleep(fault.delay)
    if fault.hang:
        await asyncio.Event().wait()
    if fault.body is not None:
        return web.Response(status=fault.status or 200, body=fault.body)
    injected = fault.error()
    reply = injected.to_json() if injected else await _carry_out(telegram, method, params, request)
    if fault.drop and request.transport:
        request.transport.abort()
    return reply


async def _carry_out(
    telegram: Telegram, method: str, params: Json, request: web.Request
) -> Json | web.Response:
    try:
        if "file_path" in request.match_info:
            return web.Response(body=telegram.files.download(params["file_path"]))
        if method == "getUpdates":
            updates = await get_updates(telegram, params, lambda: bool(request.transport))
            return {"ok": True, "result": updates}
        if method not in METHODS:
            raise ApiError(404)
        return {"ok": True, "result": METHODS[method](telegram, params)}
    except ApiError as error:
        return _refuse(telegram, method, params, error)


def _refuse(telegram: Telegram, method: str, params: Json, error: ApiError) -> Json:
    telegram.refused.append(Refusal(method, params, telegram.clock.now(), error.code, error.description))
    return error.to_json()
