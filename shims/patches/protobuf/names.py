from shims.tables import Argument, Name, table

PACKAGE = "google.protobuf."
TO_JSON = PACKAGE + "json_format:{MessageToDict,MessageToJson}"

table(
    "protobuf-names",
    "google.protobuf",
    [
        Name(
            PACKAGE + "message:Message.RegisterExtension",
            ".old.names:register_extension",
            "5.26",
            on_class=True,
        ),
        Name(PACKAGE + "message_factory:MessageFactory.GetPrototype", ".old.names:get_prototype", "6.30"),
        Name(PACKAGE + "message_factory:MessageFactory.GetMessages", ".old.names:get_messages", "6.30"),
        Name(PACKAGE + "symbol_database:SymbolDatabase.GetPrototype", ".old.names:get_prototype", "6.30"),
        Name(PACKAGE + "reflection:MakeClass", PACKAGE + "message_factory:GetMessageClass", "6.30"),
        Name(PACKAGE + "reflection:ParseMessage", ".old.names:parse_message", "6.30"),
        # On the class, since a `__getattr__` would slow every use of a field's descriptor.
        Name(
            "google._upb._message:FieldDescriptor.label",
            ".old.names:label",
            "7.34",
            on_class=True,
            public=PACKAGE + "descriptor.FieldDescriptor.label",
        ),
        Argument(
            TO_JSON,
            "including_default_value_fields",
            "5.26",
            adapt=".old.printers:including_default_value_fields",
        ),
        Argument(TO_JSON, "float_precision", "7.34", adapt=".old.printers:float_precision"),
        Argument(
            PACKAGE + "text_format:MessageToString",
            "float_format double_format",
            "7.34",
            adapt=".old.printers:number_formats",
        ),
    ],
    summary="Message factories, `FieldDescriptor.label`, and the old options of the JSON and text printers",
    cause="protobuf 4 to 7 removed them.",
    limits="`float_format` and `double_format` round the numbers, but do not choose their notation.",
)
