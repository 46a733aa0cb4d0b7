"""Playing over a network: messages, lockstep, TCP transport and discovery."""
