"""The kinds of value that unit data is made of, with their limits."""

from typing import Annotated

from msgspec import Meta

Amount = Annotated[int, Meta(ge=0, le=99)]
Steps = Annotated[int, Meta(ge=0, le=20)]
Distance = Annotated[int, Meta(ge=1, le=20)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Names = Annotated[tuple[Name, ...], Meta(max_length=16)]
Blurb = Annotated[str, Meta(max_length=400)]
