from shims.tables import Default, table

table(
    "yaml-flow-style",
    "yaml",
    [Default("yaml:{dump,dump_all,safe_dump,safe_dump_all}", "default_flow_style", None)],
    changed="5.1",
    summary="`yaml.dump` writes the innermost lists and mappings on one line",
    cause="PyYAML 5.1 changed `default_flow_style` from None to False.",
)
