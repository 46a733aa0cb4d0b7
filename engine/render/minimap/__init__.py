"""Drawing a scene from straight above."""
