"""The visual language that both engines share: colours, type, pictures, dice and QR codes."""
