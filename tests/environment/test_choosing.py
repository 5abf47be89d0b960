def test_each_package_is_of_its_day_or_the_nearest_that_has_a_wheel(shims):
    shims.environment_has("torch", "5.0+cpu", "filelock")
    shims.environment_has("filelock", "7.0")
    shims.write("train.py", "import timm, tqdm")
    # timm's cap on tokenizers is waived, and what the later tokenizers needs is of its time.
    assert shims.plan()["releases"] == {"timm": "1.0", "tqdm": "2.0", "tokenizers": "2.0", "regex": "1.0"}
    assert not (shims.folder / ".shims").exists()


def test_a_pin_beats_the_date_and_dates_its_family(shims):
    shims.write("requirements.txt", "tqdm==3.0\ntransformers==1.0\ndatasets\nregex==0.9")
    assert shims.plan()["releases"] == {
        "tqdm": "3.0",
        "transformers": "1.0",
        "datasets": "1.0",
        "regex": "1.0",
    }


def test_a_missing_framework_is_the_newest_and_gets_what_it_needs(shims):
    shims.write("requirements.txt", "torch==1.0")
    report = shims.plan()
    assert report["releases"] == {"torch": "9.0", "numpy": "1.26"}
    assert report["period"] == "2020-06-15,torch==1"


def test_a_wheel_from_before_numpy_2_is_not_put_on_it(shims):
    shims.environment_has("torch", "5.0", "numpy>=2")
    shims.write("train.py", "import torch, lap")
    assert shims.plan()["releases"] == {"numpy": "2.0", "lap": "2.0"}


def test_what_the_layer_would_break_is_replaced_or_named(shims):
    shims.environment_has("scipy", "8.0", "numpy>=2")
    shims.environment_has("other", "8.0", "numpy>=2")
    shims.write("train.py", "import numpy")
    report = shims.plan()
    assert (report["releases"], report["broken"]) == ({"numpy": "1.23", "scipy": "1.0"}, ["other"])


def test_no_name_is_guessed_and_no_address_used(shims, index):
    shims.write("train.py", "import rare, tqdm, regex")
    shims.write("regex.py", "")
    lines = [
        "regex",
        "argparse",
        "pkg-resources==0.0.0",
        f"-i {index}/other",
        f"git+{index}/tool.git#egg=tool",
    ]
    shims.write("requirements.txt", "\n".join(lines))
    report = shims.plan()
    assert (report["releases"], report["code"]) == ({"tqdm": "2.0"}, 1)
    assert [each["name"] for each in report["unknown_imports"] + report["addresses"]] == ["rare", "tool"]
    assert [each["name"] for each in report["left_out"]] == ["regex", "argparse", "pkg-resources"]
    assert report["indexes"] == [{"option": f"-i {index}/other", "place": "requirements.txt:4"}]
    assert shims.plan("rare")["releases"] == {"tqdm": "2.0", "rare": "1.0"}


def test_an_address_is_used_when_asked_for(shims, index):
    shims.write("requirements.txt", f"{index}/files/rare-1.0-py3-none-any.whl")
    assert shims.plan()["releases"] == {}
    (package,) = shims.plan("--use-addresses")["packages"]
    assert package["url"] == f"{index}/files/rare-1.0-py3-none-any.whl"


def test_pips_index_is_honoured_and_one_without_dates_is_reported(shims, index):
    shims.write("requirements.txt", "tqdm\nregex==1.0")
    shims.write("uv.toml", "no-index = true")
    del shims.env["UV_DEFAULT_INDEX"]
    report = shims.plan(env={"PIP_INDEX_URL": index + "/undated", "PIP_CONFIG_FILE": "/dev/null"})
    assert (report["releases"], report["index_has_dates"]) == ({"tqdm": "3.0", "regex": "1.0"}, False)


def test_what_cannot_be_had_is_named_and_the_rest_is_installed(shims):
    shims.write("requirements.txt", "absent\ntqdm\nwget")
    result = shims("install", "--as-of", "2020-06")
    said = " ".join(result.out.split())
    assert result.code == 1 and "absent was not found" in said and "no compiler" in said, result
    assert shims("run", "tqdm-tool").ok().out == "command 2.0\n"
    again = shims("install", env={"UV_OFFLINE": "1"})
    assert again.code == 1 and "up to date" in again.out and "no compiler" in " ".join(again.out.split()), (
        again
    )
    assert "choosing releases" in shims("install", "wget").err


def test_a_release_with_versions_that_only_old_pip_took_is_not_passed_over(shims):
    shims.write("train.py", "import lightning")
    assert shims.plan()["releases"] == {"lightning": "1.5", "tqdm": "2.0", "filelock": "1.0"}


def test_a_dependency_that_must_follow_moves_no_further_than_it_must(shims):
    shims.environment_has("torch", "5.0")
    shims.write("train.py", "import timm")
    assert shims.plan()["releases"]["filelock"] == "2.0"


def test_an_unpinned_package_gives_way_to_a_pin(shims):
    shims.write("requirements.txt", "scipy\nnumpy==1.23")
    assert shims.plan(day="2025")["releases"] == {"numpy": "1.23", "scipy": "1.0"}


def test_what_a_later_release_brings_in_gets_a_wheel_too(shims):
    shims.write("requirements.txt", "librosa==1.0")
    assert shims.plan()["releases"] == {"librosa": "2.0", "numba": "2.0"}


def test_an_opencv_that_must_move_goes_to_one_that_can_be_patched(shims):
    shims.write("requirements.txt", "opencv-python")
    assert shims.plan()["releases"] == {"opencv-python": "4.6"}
    assert shims.plan(day="2022-03")["releases"] == {"opencv-python": "3.4.17"}


def test_a_pin_that_surely_refuses_the_code_gives_way(shims):
    shims.write("requirements.txt", "gym==0.26")
    code = "import gym\nenv = gym.make(name)\n{}\nstate, reward, done, _ = env.step(action)"
    shims.write("train.py", code.format(""))
    assert shims.plan(day="2025")["releases"] == {"gym": "0.25"}
    assert shims.plan(day="2025,gym==0.26")["releases"] == {"gym": "0.26"}
    shims.write("train.py", code.format("env = FourValues(env)"))
    assert shims.plan(day="2025")["releases"] == {"gym": "0.26"}


def test_torch_geometric_moves_on_unless_its_extensions_are_here(shims):
    shims.write("train.py", "import torch_geometric")
    assert shims.plan()["releases"] == {"torch-geometric": "2.4"}
    shims.environment_has("torch_scatter", "2.0")
    shims.environment_has("torch_sparse", "0.6")
    assert shims.plan()["releases"] == {"torch-geometric": "1.5"}


def test_a_program_of_condas_is_not_the_python_package_of_its_name(shims):
    shims.write("environment.yml", "dependencies:\n- graphviz=2.38.0\n- tqdm=1.0")
    report = shims.plan()
    assert (report["releases"], report["code"]) == ({"tqdm": "1.0"}, 0)


def test_tensorflow_1_code_gets_what_the_extra_holds(shims):
    shims.environment_has("tensorflow", "2.22.0")
    shims.environment_has("tf_keras", "2.22.0")
    shims.write("train.py", "import tensorflow as tf\nslim = tf.contrib.slim")
    assert "not installed: tf-slim" in shims("scan").out
    chosen = {each["name"]: each["version"] for each in shims.plan(day="2019-02")["packages"]}
    assert (chosen["tf-slim"], chosen["tf-keras"]) == ("1.1.0", "2.22.0")


def test_a_release_that_is_pushed_past_its_first_wheel_says_so(shims):
    shims.write("requirements.txt", "torch")
    reasons = {each["name"]: each["why"] for each in shims.plan()["packages"]}
    assert reasons["numpy"] == "nearest that fits the others"


def test_numpy_fits_what_a_new_framework_brings_in(shims):
    shims.write("train.py", "import tensorflow")
    releases = shims.plan()["releases"]
    assert releases == {"tensorflow": "9.0", "ml-dtypes": "2.0", "numpy": "2.0"}


def test_smart_open_is_as_new_as_the_gensim_for_this_python_needs(shims):
    """gensim 4 declares a far older one than it imports."""
    shims.write("train.py", "import smart_open")
    assert shims.plan()["releases"] == {"smart-open": "6.0"}
