import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Clubs and tournaments", ru: "Клубы и турниры" },
  pitch: {
    en: "For a class, a family or a whole courtyard.",
    ru: "Для класса, семьи или целого двора.",
  },
  clubs: { en: "Clubs", ru: "Клубы" },
  organiser: { en: "You organise it", ru: "Вы организатор" },
  newClub: { en: "New club", ru: "Новый клуб" },
  newClubHint: {
    en: "Only those whom you invite can see it.",
    ru: "Его увидят только те, кого вы пригласите.",
  },
  noClubs: {
    en: "You are in no club yet. Open your own, or ask an organiser for the link.",
    ru: "Вы пока не в клубе. Откройте свой или попросите ссылку у организатора.",
  },
  noTournaments: {
    en: "A tournament needs no club: make one, and send its link.",
    ru: "Турниру не нужен клуб: создайте его и разошлите ссылку.",
  },
  name: { en: "Name", ru: "Название" },
  create: { en: "Create", ru: "Создать" },
  yourName: { en: "Your name, as its organiser", ru: "Ваше имя как организатора" },
});
