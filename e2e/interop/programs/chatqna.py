"""A small ChatQnA on OPEA's orchestrator and HTTP service: guardrail -> retriever -> model.

Usage: chatqna.py PORT STAND_IN_PORT
"""

import json
import sys

from comps import MicroService, ServiceOrchestrator, ServiceRoleType, ServiceType
from comps.cores.mega.utils import handle_message
from comps.cores.proto.api_protocol import (
    ChatCompletionRequest,
    ChatCompletionResponse,
    ChatCompletionResponseChoice,
    ChatMessage,
    UsageInfo,
)
from comps.cores.proto.docarray import LLMParams, RetrieverParms
from fastapi import Request
from fastapi.responses import StreamingResponse

port, stand_in_port = map(int, sys.argv[1:])


class Pipeline(ServiceOrchestrator):
    def align_inputs(self, inputs, node, *_, retrieval):
        if self.services[node].service_type == ServiceType.RETRIEVER:
            return {**inputs, **retrieval.model_dump(exclude={"id"})}
        return inputs

    def align_generator(self, chunks, **_):
        """Rewrites the model's OpenAI chunks as bytes literals, as ChatQnA does."""
        rest = b""
        for chunk in chunks:
            *frames, rest = (rest + chunk).split(b"\n\n")
            for payload in (frame.removeprefix(b"data: ") for frame in frames):
                if payload != b"[DONE]":
                    token = json.loads(payload)["choices"][0]["delta"]["content"]
                    yield f"data: {token.encode()!r}\n\n"
        yield "data: [DONE]\n\n"


def stand_in(name, service_type):
    return MicroService(
        name=name,
        service_type=service_type,
        host="127.0.0.1",
        port=stand_in_port,
        endpoint=f"/{name}",
        use_remote_service=True,
    )


guardrail = stand_in("guardrail", ServiceType.GUARDRAIL)
retriever = stand_in("retriever", ServiceType.RETRIEVER)
model = stand_in("model", ServiceType.LLM)
pipeline = Pipeline().add(guardrail).add(retriever).add(model)
pipeline.flow_to(guardrail, retriever)
pipeline.flow_to(retriever, model)


async def chat(request: Request):
    asked = ChatCompletionRequest.model_validate(await request.json())
    given = asked.model_dump(exclude_unset=True)
    results, _ = await pipeline.schedule(
        {"text": handle_message(asked.messages)},
        LLMParams(**given),
        retrieval=RetrieverParms(**given),
    )
    for result in results.values():
        if isinstance(result, StreamingResponse):
            return result
    message = ChatMessage(**results[model.name]["choices"][0]["message"])
    choice = ChatCompletionResponseChoice(index=0, message=message, finish_reason="stop")
    return ChatCompletionResponse(model="chatqna", choices=[choice], usage=UsageInfo())


service = MicroService(
    "ChatQnA", service_role=ServiceRoleType.MEGASERVICE, host="127.0.0.1", port=port
)
service.add_route("/v1/chatqna", chat)
service.start()
