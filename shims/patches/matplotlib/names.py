from operator import attrgetter

from shims.tables import Module, Name, Unsupported, table

SUBPLOT_ATTRIBUTES = {
    "3.4": "rowNum colNum",
    "3.6": "numRows numCols get_geometry change_geometry update_params figbox is_first_row is_last_row "
    "is_first_col is_last_col",
    "3.11": "plot_date",
}
TRIANGLE_MODULES = "triangulation trifinder triinterpolate trirefine tritools"


def now_at(path: str) -> property:
    return property(attrgetter(path))


table(
    "matplotlib-colormaps",
    "matplotlib",
    [
        Name("matplotlib.cm:get_cmap", ".old.colormaps:get_cmap", "3.9"),
        Name("matplotlib.{cm,pyplot}:register_cmap", ".old.colormaps:register_cmap", "3.9"),
        Name("matplotlib.cm:cmap_d", "matplotlib:colormaps._cmaps", "3.6"),
        Name("matplotlib.cm:revcmap", ".old.colormaps:revcmap", "3.4"),
        Name("matplotlib.colors:DivergingNorm", "matplotlib.colors:TwoSlopeNorm", "3.4"),
        Name("matplotlib.colors:makeMappingArray", "matplotlib.colors:_create_lookup_table", "3.4"),
        Name("matplotlib.colors:Colormap._resample", now_at("resampled"), "3.6"),
        *(
            Name("matplotlib.colorbar:Colorbar." + name, now_at("mappable." + name), "3.3")
            for name in ("set_clim", "get_clim", "set_cmap", "get_cmap", "set_norm")
        ),
        Name("matplotlib.colorbar:Colorbar.patch", now_at("ax.patch"), "3.7"),
        Name("matplotlib.colorbar:Colorbar.draw_all", now_at("_draw_all"), "3.8"),
        Name(
            "matplotlib.colorbar:Colorbar.{update_bruteforce,on_mappable_changed}",
            now_at("update_normal"),
            "3.5",
        ),
    ],
    summary="`cm.get_cmap`, `register_cmap`, `DivergingNorm` and the old methods of colorbars",
    cause="matplotlib 3.3 to 3.11 removed them.",
)

table(
    "matplotlib-artists",
    "matplotlib",
    [
        *(
            Name(
                "matplotlib.axes._base:_AxesBase." + name,
                ".old.axes:" + name,
                removed,
                public="matplotlib.axes.Axes." + name,
            )
            for removed, names in SUBPLOT_ATTRIBUTES.items()
            for name in names.split()
        ),
        Name("matplotlib.pyplot:plot_date", ".old.axes:plot_date_on_current_axes", "3.11"),
        Name("matplotlib.axes._base:_process_plot_var_args.prop_cycler", ".old.axes:prop_cycler", "3.8"),
        *(
            Name("matplotlib.axes._base:_AxesBase.ArtistList." + name, ".old.axes:" + name, "3.7")
            for name in ("pop", "remove", "clear", "append")
        ),
        Name("matplotlib.cbook:GrouperView.join", now_at("_grouper.join"), "3.8"),
        Name("matplotlib.cbook:GrouperView.remove", now_at("_grouper.remove"), "3.8"),
        *(
            Name(f"mpl_toolkits.mplot3d.axes3d:Axes3D.w_{each}axis", now_at(each + "axis"), "3.8")
            for each in "xyz"
        ),
        Name("mpl_toolkits.mplot3d.axes3d:Axes3D.dist", now_at("_dist"), "3.8"),
        Name(
            "matplotlib.axis:Axis._gridOnMajor", property(lambda axis: axis._major_tick_kw["gridOn"]), "3.4"
        ),
        Name(
            "matplotlib.axis:Axis._gridOnMinor", property(lambda axis: axis._minor_tick_kw["gridOn"]), "3.4"
        ),
        Name(
            "matplotlib.lines:Line2D._us_dashOffset",
            property(lambda line: line._unscaled_dash_pattern[0]),
            "3.6",
        ),
        Name(
            "matplotlib.lines:Line2D._us_dashSeq",
            property(lambda line: line._unscaled_dash_pattern[1]),
            "3.6",
        ),
        Name("matplotlib.axis:Tick.label", now_at("label1"), "3.8"),
        Name("matplotlib.legend:Legend.legendHandles", now_at("legend_handles"), "3.9"),
        Name("matplotlib.legend:Legend._ncol", now_at("_ncols"), "3.6"),
        Name("matplotlib.legend:Legend.draggable", ".old.artists:draggable", "3.1"),
        Name("matplotlib.contour:ContourSet.ax", now_at("axes"), "3.5"),
        Name("matplotlib.contour:ContourSet.collections", ".old.contour_levels:collections", "3.10"),
        Name("matplotlib.spines:Spine.set_smart_bounds", ".old.artists:set_smart_bounds", "3.4"),
        Name("matplotlib.transforms:BboxBase.inverse_transformed", ".old.artists:inverse_transformed", "3.5"),
        Name(
            "matplotlib.backend_bases:FigureCanvasBase.set_window_title",
            ".old.artists:set_window_title",
            "3.6",
        ),
        Name(
            "matplotlib.backend_bases:FigureCanvasBase.get_window_title",
            ".old.artists:get_window_title",
            "3.6",
        ),
        Name(
            "matplotlib.backends.backend_agg:{FigureCanvasAgg,RendererAgg}.tostring_rgb",
            ".old.artists:tostring_rgb",
            "3.10",
        ),
    ],
    summary="`tostring_rgb`, `legendHandles`, `Tick.label`, `w_xaxis` and other removed attributes",
    cause="matplotlib 3.1 to 3.11 removed them.",
    change="Once an item of `ContourSet.collections` is restyled or removed, the items are drawn in place of "
    "the set.",
    limits="`set_smart_bounds` fits a spine to the data once.",
)

table(
    "matplotlib-helpers",
    "matplotlib",
    [
        Name("matplotlib.cbook:iterable", "numpy:iterable", "3.3"),
        Name("matplotlib.cbook:is_numlike", ".old.cbook:is_numlike", "3.2"),
        Name("matplotlib.cbook:is_hashable", ".old.cbook:is_hashable", "3.3"),
        Name("matplotlib.cbook:dedent", "inspect:cleandoc", "3.3"),
        Name("matplotlib.cbook:Bunch", "types:SimpleNamespace", "3.2"),
        Name("matplotlib.cbook:deprecated", "matplotlib._api:deprecated", "3.6"),
        Name("matplotlib.cbook:warn_deprecated", "matplotlib._api:warn_deprecated", "3.6"),
        Name(
            "matplotlib.cbook:{mplDeprecation,MatplotlibDeprecationWarning}",
            "matplotlib:MatplotlibDeprecationWarning",
            "3.8",
        ),
        Name("matplotlib.cbook:deprecation", "matplotlib._api.deprecation", "3.4"),
        *(
            Name("matplotlib.mlab:" + name, ".old.mlab:" + name, "3.1")
            for name in "normpdf bivariate_normal find rms_flat frange prctile movavg".split()
        ),
        Unsupported("matplotlib.mlab:griddata", "use `scipy.interpolate.griddata`", "3.1"),
        Unsupported("matplotlib.mlab:PCA", "use `sklearn.decomposition.PCA` on standardized data", "3.1"),
        Name("matplotlib.dates:strpdate2num", ".old.dates:strpdate2num", "3.3"),
        Name("matplotlib.dates:epoch2num", ".old.dates:epoch2num", "3.7"),
        Name("matplotlib.dates:num2epoch", ".old.dates:num2epoch", "3.7"),
        Name("matplotlib.font_manager:createFontList", ".old.text:font_entries", "3.4"),
        Name("matplotlib.font_manager:_rebuild", ".old.text:rebuild_fonts", "3.4"),
        Name("matplotlib.rcsetup:validate_legend_loc", ".old.text:validate_legend_loc", "3.5"),
        Name("matplotlib.ticker:IndexFormatter", ".old.text:IndexFormatter", "3.5"),
        Name("matplotlib.backends.backend_pgf:common_texification", ".old.text:escape_for_tex", "3.8"),
        Name("matplotlib.collections:BrokenBarHCollection", ".old.artists:BrokenBarHCollection", "3.9"),
        Name("matplotlib:_all_deprecated", frozenset(), "3.6"),
        Name("matplotlib.style:core", "matplotlib.style.core", "3.11"),
        Name("mpl_toolkits.axes_grid1.inset_locator:InsetPosition", ".old.artists:InsetPosition", "3.10"),
        Module("mpl_toolkits.axes_grid", "mpl_toolkits.axes_grid1", "3.6"),
        Module("matplotlib._png", ".old.png", "3.3"),
        *(
            Name("matplotlib.docstring:" + name, ".old.docstring:" + name, "3.3", versions="<3.8")
            for name in ("Appender", "copy_dedent", "dedent")
        ),
        Module("matplotlib.docstring", "matplotlib._docstring .old.docstring", "3.8"),
        Module("matplotlib.tight_layout", "matplotlib._tight_layout .old.tight_layout", "3.8"),
        Module("matplotlib.axes._subplots", "matplotlib.axes", "3.7"),
        *(Module("matplotlib." + name, "matplotlib._" + name, "3.8") for name in ("tight_bbox", "afm")),
        *(
            Module("matplotlib.tri." + name, "matplotlib.tri._" + name, "3.9")
            for name in TRIANGLE_MODULES.split()
        ),
    ],
    summary="Helpers and modules that plotting packages imported, such as `cbook.iterable` and `mlab.normpdf`",
    cause="matplotlib 3.1 to 3.11 removed them or made them private.",
)
