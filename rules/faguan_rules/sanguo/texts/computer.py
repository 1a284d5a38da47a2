"""What computers say. No line may tell which kingdom the speaker serves."""

INTENTS = (
    "{t}号不是自己人，今天我投他。",
    "再留着{t}号要成气候了，我投他。",
    "我看{t}号碍事，有跟的吗？",
    "今天先请{t}号下场。",
    "票别散，我提议{t}号。",
    "{t}号我信不过，这票给他。",
    "与其各打各的，不如一起出{t}号。",
)
