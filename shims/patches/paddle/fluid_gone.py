"""The names of `paddle.fluid` that cannot come back. They can be imported, and a call gives the reason."""

from shims.tables import Unsupported

_REASONS = {
    "paddle.fluid.dygraph:FC paddle.fluid.dygraph.nn:FC": "the layers before Paddle 1.7 are not rebuilt; see `Linear`",
    """paddle.fluid.layers:{generate_mask_labels locality_aware_nms polygon_box_transform roi_perspective_transform
    ssd_loss target_assign} paddle.fluid.dygraph:TreeConv""": "Paddle 3 no longer has an operator that it needs",
    "paddle.fluid.dygraph:{NCE ProgramTranslator TracedLayer}": "it is not rebuilt; see `paddle.jit` and `paddle.nn`",
    "paddle.fluid.layers:{DynamicRNN,IfElse,reorder_lod_tensor_by_rank}": (
        "Paddle no longer has the operators that sort and split a batch by its sequences"
    ),
    """paddle.fluid.layers:{center_loss data_norm dynamic_lstmp filter_by_instag fsp_matrix inplace_abn random_crop
    sampled_softmax_with_cross_entropy sequence_enumerate sequence_scatter similarity_focus
    teacher_student_sigmoid_loss unique_with_counts}
    paddle.fluid.contrib.layers:{fused_embedding_seq_pool sequence_topk_avg_pooling tree_conv var_conv_2d}""": (
        "Paddle 3 no longer has its operator"
    ),
    "paddle.fluid.layers:lstm": "it kept its weights in one block of cuDNN's layout; `paddle.nn.LSTM` replaces it",
    """paddle.fluid.layers:{BasicDecoder DecodeHelper TrainingHelper
    GreedyEmbeddingHelper SampleEmbeddingHelper}""": "of fluid's decoders, only the beam search is rebuilt",
    "paddle.fluid.layers:{Uniform Normal Categorical MultivariateNormalDiag}": (
        "fluid's distributions are not rebuilt; see `paddle.distribution`"
    ),
    """paddle.fluid.layers:{addcmul allclose continuous_value_model cross diag_embed hash npair_loss randperm
    shard_index} paddle.fluid.optimizer:{Dpsgd DpsgdOptimizer}
    paddle.fluid.contrib.layers:{BasicGRUUnit BasicLSTMUnit basic_gru basic_lstm}""": "it is not rebuilt",
    """paddle.fluid:{DistributeTranspiler DistributeTranspilerConfig}
    paddle.fluid.transpiler:{DistributeTranspiler DistributeTranspilerConfig}
    paddle.fluid.optimizer:{DGCMomentumOptimizer PipelineOptimizer}""": (
        "it needs fluid's executors for several devices or machines"
    ),
    "paddle.fluid:load_op_library": "an operator that was compiled for Paddle 1 cannot be loaded",
    "paddle.fluid.contrib.model_stat:summary": "it is not rebuilt; `paddle.flops` counts a program's operations",
}

GONE = [Unsupported(place, why, removed="2.6") for place, why in _REASONS.items()]
