"""What a helpful stand-in for a language model replies."""

PREFIX = "依我看，"


def completion(text):
    return {"choices": [{"index": 0, "message": {"role": "assistant", "content": text}}]}


def to_reword(prompt):
    return prompt.rpartition("要说的话：")[2] if "要说的话：" in prompt else ""


def reworded(prompt):
    return PREFIX + to_reword(prompt)
