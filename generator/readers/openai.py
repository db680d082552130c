"""OpenAI-style messages. They are generic turns, except that their content may be a list of parts."""

from generator.readers.node import Node, scalar_text


def content_text(content: object) -> str:
    """The words in a string, or in parts that hold text or the transcript of audio."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return " ".join(map(content_text, content))
    if isinstance(content, dict):
        return content_text(Node(content).get("text", "transcript", "content", "value"))
    return scalar_text(content) or ""
