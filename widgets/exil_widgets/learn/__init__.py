"""The guided path: lessons, exercises, the sparring room and the card to print."""
