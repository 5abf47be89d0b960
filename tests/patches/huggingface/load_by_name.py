"""Serves a tiny BERT as today's hub does, and loads it with each library that is named on the command line."""

import http.server
import importlib
import json
import os
import sys
import threading

import torch
from safetensors.torch import save

WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] good film ##s".split()
CONFIG = {
    "model_type": "bert",
    "vocab_size": len(WORDS),
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 16,
    "max_position_embeddings": 8,
    "type_vocab_size": 2,
}
EMBEDDINGS = torch.arange(len(WORDS) * 16.0).view(-1, 16)
FILES = {
    "config.json": json.dumps(CONFIG).encode(),
    "vocab.txt": "\n".join(WORDS).encode(),
}
TENSORS = {
    "bert.embeddings.word_embeddings.weight": EMBEDDINGS,
    "bert.pooler.dense.weight": torch.eye(16).half(),
}
if os.environ.get("IN_SHARDS"):
    shards = {name: f"model-{number}.safetensors" for number, name in enumerate(TENSORS)}
    FILES.update({shards[name]: save({name: TENSORS[name]}) for name in TENSORS})
    FILES["model.safetensors.index.json"] = json.dumps({"weight_map": shards}).encode()
else:
    FILES["model.safetensors"] = save(TENSORS)


class Hub(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        is_final = self.path.startswith("/api/resolve-cache/")
        body = FILES.get(name, b"") if is_final else b""
        self.send_response(404 if name not in FILES else 200 if is_final else 307)
        headers = {"ETag": f'"{name}"'} if is_final else {"Location": "/api/resolve-cache/" + name}
        headers = headers if name in FILES else {"X-Error-Code": "EntryNotFound"}
        for key, value in {**headers, "X-Repo-Commit": "a" * 40, "Content-Length": len(body)}.items():
            self.send_header(key, value)
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    do_HEAD = do_GET


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub)
threading.Thread(target=server.serve_forever, daemon=True).start()
address = f"http://127.0.0.1:{server.server_port}"
os.environ.update(
    HF_ENDPOINT=address, HUGGINGFACE_CO_RESOLVE_ENDPOINT=address, HF_HOME="home", TORCH_HOME="home"
)


def load(name):
    library = importlib.import_module(name)
    if name == "huggingface_hub":
        with open(library.hf_hub_download("bert-base-uncased", "vocab.txt", cache_dir=name)) as file:
            return file.read().split() == WORDS
    model = library.BertModel.from_pretrained("bert-base-uncased", cache_dir=name)
    pairs = (model.embeddings.word_embeddings.weight, EMBEDDINGS), (model.pooler.dense.weight, torch.eye(16))
    return all(torch.equal(*pair) for pair in pairs)


def outcome(name):
    try:
        return load(name)
    except Exception as error:
        return f"{type(error).__name__}: {error}"


print(json.dumps({name: outcome(name) for name in sys.argv[1:]}))
