"""One connection to one Redis server, over which commands go in batches."""

from typing import Any, NamedTuple

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AskError, ReadOnlyError, RedisError, ResponseError, TryAgainError

from pegbreak.common.errors import DamagedStoreError, StoreError
from pegbreak.store.batcher import Batcher
from pegbreak.store.redis.replicas import Replicas
from pegbreak.store.redis.servers import Command

REPLICAS_MS = 750
"""How long a batch waits for replicas. Two in a row fit within the batcher's patience."""

Redirection = AskError | TryAgainError
"""How a cluster says that a key is elsewhere, or on its way. MOVED is a kind of AskError."""


class Request(NamedTuple):
    command: Command
    is_save: bool = False
    is_asking: bool = False
    """It follows an ASK to a server that is taking the key's slot over."""


class Pipeline(Batcher[Request]):
    def __init__(
        self, connection: AbstractConnection, wait_replicas: int | None, *, in_cluster: bool
    ):
        """In a cluster a `Redirection` is an answer, and elsewhere a failure."""
        super().__init__(self._send)
        self._connection = connection
        self._replicas = Replicas(wait_replicas)
        self._in_cluster = in_cluster

    @property
    def cli_options(self) -> str:
        where = dict(self._connection.repr_pieces())  # type: ignore[no-untyped-call]
        return (
            f"-s {where['path']}" if "path" in where else f"-h {where['host']} -p {where['port']}"
        )

    @property
    def may_wait(self) -> bool:
        """Whether the next save may wait for a replica."""
        return bool(self._replicas.count) or self._replicas.needs_a_look

    async def close(self) -> None:
        await self.finish(0.5)
        await self._connection.disconnect(nowait=True)

    async def _send(self, requests: list[Request]) -> list[Any]:
        # A connection that died while idle shows only when used.
        was_connected = self._connection.is_connected
        try:
            return await self._exchange(requests)
        except StoreError:
            if not was_connected:
                raise
        return await self._exchange(requests)

    async def _exchange(self, requests: list[Request]) -> list[Any]:
        connection, replicas = self._connection, self._replicas
        if not connection.is_connected:
            replicas.on_new_connection()
        has_saves = any(request.is_save for request in requests)
        try:
            if has_saves and replicas.needs_a_look:
                (info,) = await self._round_trip([Request(("INFO", "replication"))])
                replicas.see(info)
            if not (has_saves and replicas.count):
                return await self._round_trip(requests)
            wait = Request(("WAIT", replicas.count, REPLICAS_MS))
            *replies, confirmed = await self._round_trip([*requests, wait])
            return self._once_replicated(requests, replies, confirmed)
        except BaseException as error:
            # Replies that are still on their way would be taken for the next batch's.
            await connection.disconnect(nowait=True)
            if isinstance(error, RedisError | OSError):
                raise StoreError(str(error)) from error
            raise

    async def _round_trip(self, requests: list[Request]) -> list[Any]:
        commands: list[Command] = []
        for request in requests:
            commands += [("ASKING",), request.command] if request.is_asking else [request.command]
        # redis-py would go through every argument twice before it called this.
        packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
        await self._connection.send_packed_command(packed, check_health=False)
        return [await self._reply_to(request) for request in requests]

    async def _reply_to(self, request: Request) -> Any:
        if request.is_asking:
            await self._connection.read_response()
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            if self._in_cluster and isinstance(error, Redirection):
                return error
            # After a failover only a new connection leads to the new primary. Redis 6 wraps a
            # script's error in one of its own.
            if isinstance(error, ReadOnlyError) or "READONLY" in str(error):
                raise
            return (DamagedStoreError if "WRONGTYPE" in str(error) else StoreError)(str(error))

    def _once_replicated(
        self, requests: list[Request], replies: list[Any], confirmed: Any
    ) -> list[Any]:
        wanted = self._replicas.count
        was_enough = isinstance(confirmed, int) and confirmed >= wanted
        self._replicas.on_wait(was_enough=was_enough)
        if was_enough:
            return replies
        short = f"only {confirmed} of {wanted} replicas have confirmed a save"
        return [
            StoreError(short) if request.is_save and not isinstance(reply, Exception) else reply
            for request, reply in zip(requests, replies, strict=True)
        ]
