import pytest

FORK = """
    import json, os, signal
    import tensorflow.compat.v1 as tf

    def child_ends():
        with tf.Graph().as_default():
            session = tf.Session(config=tf.ConfigProto(use_per_session_threads=True))
            session.run(tf.matmul(tf.random_normal([9, 9]), tf.ones([9, 9])))
        child = os.fork()
        if not child:
            signal.alarm(int(os.environ["PATIENCE"]))
            del session
            os._exit(0)
        return os.waitpid(child, 0)[1] == 0

    os.environ["PATIENCE"] = "60"
    patched = child_ends()
    shims.revert("tf-session-in-fork")
    os.environ["PATIENCE"] = "3"
    print(json.dumps([patched, child_ends()]))
"""


@pytest.mark.stack("tf115", "today-tf")
def test_a_forked_child_does_not_hang_on_its_parents_session(stack):
    result = stack.run(FORK)
    assert result.value == [True, False]
    assert result.fired("tf-session-in-fork")


@pytest.mark.stack("tf112", "today-tf")
def test_a_graph_for_a_gpu_runs_on_the_cpu_when_asked(stack):
    script = """
        import json
        import tensorflow as tf
        tf = getattr(tf.compat, "v1", tf)
        config = tf.ConfigProto(intra_op_parallelism_threads=1)

        def run(device, make):
            with tf.Graph().as_default(), tf.device(device):
                weight = tf.Variable([[2.0]])
                session = make()
                try:
                    session.run(weight.initializer)
                    return session.run(tf.matmul(weight, weight)).item()
                except tf.errors.InvalidArgumentError as error:
                    return "Cannot assign a device" in str(error) and "refused"

        seen = [run("/gpu:0", tf.Session)]
        shims.apply("tf-cuda-on-cpu")
        seen += [run("/cpu:0", tf.Session), sum(event["event"] == "fired" for event in shims.audit_log())]
        seen += [run("/gpu:1", lambda: tf.Session(config=config)), run("/gpu:0", tf.Session)]
        print(json.dumps([seen, config.allow_soft_placement]))
    """
    result = stack.run(script, env={"CUDA_VISIBLE_DEVICES": ""})
    assert result.value == [["refused", 4.0, 0, 4.0, 4.0], False]
    assert result.err.count("run on the CPU") == 1
