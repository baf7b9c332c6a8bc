"""What pictures are made with: colours, a pen, text and effects."""
