from paddle.base import framework, unique_name

from shims.patches.paddle.fluid_api import current_edits

from ._exports import fall_back_on

# Paddle 3 counts names for each program by itself, so `unique_name.guard` would not decide a parameter's name.
current_edits().set(
    framework.Program, "_name_generator", property(lambda self: unique_name.generator, lambda self, own: None)
)
ParamBase = framework.EagerParamBase
fall_back_on(__name__, framework)
