from shims.tables import Argument, table

_WITH_MERGES = """
    tokenizers.implementations.byte_level_bpe:ByteLevelBPETokenizer.__init__
    tokenizers.implementations.char_level_bpe:CharBPETokenizer.__init__
    tokenizers.implementations.sentencepiece_bpe:SentencePieceBPETokenizer.__init__
"""
_WORD_PIECES = "tokenizers.implementations.bert_wordpiece:BertWordPieceTokenizer.__init__"

table(
    "hf-tokenizer-arguments",
    "tokenizers",
    [
        Argument(_WITH_MERGES + _WORD_PIECES, "vocab_file", "0.9", renamed="vocab"),
        Argument(_WITH_MERGES, "merges_file", "0.9", renamed="merges"),
        Argument(
            "tokenizers.implementations.base_tokenizer:BaseTokenizer.enable_padding",
            "max_length",
            "0.8",
            renamed="length",
        ),
    ],
    summary="The keywords that the fast tokenizers of transformers 2 and 3 pass",
)
