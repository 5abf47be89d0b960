from pathlib import Path

import pytest

from tools import stacks

pytestmark = pytest.mark.stack("today-torch")

LOAD = Path(__file__).with_name("load_by_name.py")
COMMON = """
    tokenizers==0.13.2 safetensors==0.4.5 regex==2022.10.31 sacremoses==0.1.1 sentencepiece==0.1.99 click==8.1.7
    boto3==1.26.76 botocore==1.29.76 jmespath==1.0.1 s3transfer==0.6.0 urllib3==1.26.14
""".split()
BEFORE_THE_HUB = ["transformers==3.0.2", "pytorch-transformers==1.2.0", "pytorch-pretrained-bert==0.6.2"]


def with_releases(*requirements):
    return {"paths": [stacks.packages("today-torch", each) for each in (requirements, COMMON)]}


def test_clients_from_before_the_hub_load_a_model_by_name(stack):
    names = ["transformers", "pytorch_transformers", "pytorch_pretrained_bert"]
    result = stack.run(LOAD, *names, **with_releases(*BEFORE_THE_HUB))
    assert result.value == dict.fromkeys(names, True)
    assert all(
        map(result.fired, ["hf-model-files", "hf-pytorch-transformers-files", "hf-pretrained-bert-files"])
    )


def test_clients_of_the_early_hub_load_a_model_by_name(stack):
    options = with_releases("transformers==4.17.0", "huggingface-hub==0.8.1")
    names = ["transformers", "huggingface_hub"]
    assert True not in stack.run(LOAD, *names, shims=False, **options).value.values()
    assert stack.run(LOAD, *names, **options).value == dict.fromkeys(names, True)


def test_a_client_without_safetensors_gets_the_weights(stack):
    options = with_releases("transformers==4.22.2", "huggingface-hub==0.10.1")
    without = stack.run(LOAD, "transformers", env={"SHIMS_DISABLE": "hf-tokenizers-cap"}, **options)
    assert "tokenizers>=0.11.1,!=0.11.3,<0.13 is required" in without.value["transformers"]
    without = stack.run(LOAD, "transformers", env={"SHIMS_DISABLE": "hf-model-files"}, **options)
    assert "does not appear to have a file named pytorch_model.bin" in without.value["transformers"]
    assert stack.run(LOAD, "transformers", **options).value == {"transformers": True}


@pytest.mark.parametrize("releases", [BEFORE_THE_HUB, ["transformers==4.22.2", "huggingface-hub==0.10.1"]])
def test_a_model_in_several_files(stack, releases):
    result = stack.run(LOAD, "transformers", env={"IN_SHARDS": "1"}, **with_releases(*releases))
    assert result.value == {"transformers": True}


def test_an_old_fast_tokenizer_agrees_with_the_slow_one(stack):
    script = """
        import json, transformers
        open("vocab.txt", "w").write("\\n".join("[PAD] [UNK] [CLS] [SEP] [MASK] good film ##s".split()))
        kinds = transformers.BertTokenizer, transformers.BertTokenizerFast
        print(json.dumps([kind("vocab.txt")(["Good films", "x"], padding=True).input_ids for kind in kinds]))
    """
    options = with_releases(*BEFORE_THE_HUB)
    stack.run(script, env={"SHIMS_DISABLE": "hf-tokenizer-arguments"}, **options).failed("'vocab_file'")
    assert stack.run(script, **options).value == [[[2, 5, 6, 7, 3], [2, 1, 3, 0, 0]]] * 2
