/** @import { Diagram } from "../../../features/reference/contract.js" */

/** @satisfies {Record<string, Diagram<string>>} */
export const diagrams = {
  start: {
    position: "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8",
  },
  step: { position: "W:Wd4:Bb8,h6", legal: ["d4-c5", "d4-e5"], forbidden: ["d4-c3"] },
  capture: { position: "W:Wd4,h2:Bb8,c3,e5", legal: ["d4:b2", "d4:f6"], forbidden: ["h2-g3"] },
  choice: { position: "W:Wa3,h2:Bb4,d6,g3,h8", legal: ["a3:c5:e7", "h2:f4"] },
  king: { position: "W:WKd4:Bd8,h6", legal: ["d4-a7", "d4-h8", "d4-g1", "d4-b2"] },
  landing: { position: "W:WKa1:Bc3,d8,f4", legal: ["a1:e5:g3"], forbidden: ["a1:g7"] },
  crowning: { position: "W:Wb6:Bc7,f6,h8", legal: ["b6:d8:h4"], marks: ["d8"] },
  strike: {
    position: "W:WKa1:Bc5,d4,g3,g5",
    legal: ["a1:f6:h4:f2"],
    forbidden: ["a1:f6:h4:f2:b6"],
    marks: ["d4"],
  },
  centre: {
    position: "W:Wa3,c1,c3,d4,e1,e3,f2,f4,g3:Ba5,a7,b6,d8,e7,f8,g7,h4,h6",
    marks: ["c5", "d4", "e5", "f4"],
  },
  give: { position: "W:Wc3,e3,f2,g1:Ba7,c5,e5,h6", legal: ["e3-d4"], marks: ["c5"] },
  take: { position: "W:Wc3,f2,g1:Ba7,e3,e5,h6", legal: ["f2:d4:f6"] },
  road: { position: "W:WKe5:BKa3,Kc1,Kh4", legal: ["e5-a1", "e5-h8"] },
};
