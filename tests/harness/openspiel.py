"""A deal of Hearts for four, played alongside in OpenSpiel."""

DIRECTIONS = {"none": "No Pass", "left": "Left", "across": "Across", "right": "Right"}


class Mirror:
    def __init__(self, pyspiel, dealt):
        rules = {
            "qs_breaks_hearts": dealt.options.queen_breaks,
            "jd_bonus": dealt.options.jack_bonus,
        }
        self.state = pyspiel.load_game("hearts", rules).new_initial_state()
        self.play(DIRECTIONS[dealt.direction])
        for cards in zip(*dealt.hands, strict=True):
            for card in cards:
                self.play(card)

    def card(self, action):
        return self.state.action_to_string(action).replace("T", "10")

    def moves(self):
        return {self.card(action): action for action in self.state.legal_actions()}

    def play(self, move):
        self.state.apply_action(self.moves()[move])
