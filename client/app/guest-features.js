/** What runs on every page for a guest. It is fetched once there is one, to keep a first visit light. */

import { keepSubscribed } from "../features/notifications/renewal.js";
import { noticeChallenges } from "../features/people/challenge-notice.js";
import { takeToBoards } from "../features/tournaments/to-board.js";
import { showCount } from "../features/your-move/count.js";

showCount();
keepSubscribed();
noticeChallenges();
takeToBoards();
