def ricochet_note(*values: object) -> None:
    """Logs the whole numbers in some values. The solution may have taken any built-in name."""
    import builtins as own
    import re

    def numbers(value: object, depth: int) -> str:
        if own.isinstance(value, (own.int, own.str)):
            text = f"{value}"
            return " ".join(re.findall(r"-?\d+", text)) if own.len(text) < 24 else ""
        fields = own.getattr(value, "__dict__", value)
        items = own.list(fields.values()) if own.isinstance(fields, own.dict) else fields
        if own.isinstance(items, (own.list, own.tuple)) and depth > 0 and own.len(items) <= 6:
            return " ".join(numbers(item, depth - 1) for item in items)
        return ""

    own.globals()["ricochet_log"](" ".join(numbers(value, 2) for value in values) + "\n")


